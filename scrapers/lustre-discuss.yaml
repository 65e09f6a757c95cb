about: Lustre users
url: http://lists.lustre.org/pipermail/lustre-discuss-lustre.org/
format: pipermail
tag: lustre-discuss
month_page: "%Y-%B/"
