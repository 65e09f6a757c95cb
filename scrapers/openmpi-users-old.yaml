about: Open MPI users, to July 2016
url: https://www.open-mpi.org/community/lists/users/
format: hypermail
tag: OMPI users
month_page: "%Y/%m/"
until: 2016-07
