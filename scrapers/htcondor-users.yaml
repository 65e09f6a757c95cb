about: HTCondor users
url: https://www-auth.cs.wisc.edu/lists/htcondor-users/
format: mhonarc
tag: HTCondor-users
month_page: "%Y-%B/"
