about: R on clusters
url: https://stat.ethz.ch/pipermail/r-sig-hpc/
format: pipermail
tag: R-sig-hpc
month_page: "%Y-%B/"
