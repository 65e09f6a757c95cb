about: Builders of Linux clusters
url: https://beowulf.org/pipermail/beowulf/
format: pipermail
tag: Beowulf
month_page: "%Y-%B/"
