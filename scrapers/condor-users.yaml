about: HTCondor users, under its old name
url: https://www-auth.cs.wisc.edu/lists/condor-users/
format: mhonarc
tag: Condor-users
month_page: "%Y-%B/"
