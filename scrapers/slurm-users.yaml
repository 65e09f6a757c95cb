about: Slurm users
url: https://lists.schedmd.com/mailman3/hyperkitty/list/slurm-users@lists.schedmd.com/
format: hyperkitty
tag: slurm-users
month_page: "%Y/%m/"
