about: Slurm users, to 2023
url: https://lists.schedmd.com/pipermail/slurm-users/
format: pipermail
tag: slurm-users
month_page: "%Y-%B/"
until: 2023-12
