about: MPICH users
url: https://lists.mpich.org/pipermail/discuss/
format: pipermail
tag: mpich-discuss
month_page: "%Y-%B/"
