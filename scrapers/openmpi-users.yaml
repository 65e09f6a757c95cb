about: Open MPI users
url: https://www.mail-archive.com/users@lists.open-mpi.org/
format: mhonarc
tag: OMPI users
