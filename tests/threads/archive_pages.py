"""Pages in the shape of pipermail's and hypermail's, which cannot be installed."""

import html


def pipermail_page(name, subject, sender, body):
    reply = f"mailto:list%40example.org?Subject=x&In-Reply-To=%3C{name}%40id.example.org%3E"
    return (
        f"<HTML><BODY><H1>{html.escape(subject)}</H1>\n<B>{sender}</B> "
        f'<A HREF="{reply}">{sender} at example.org</A><BR>'
        f"<I>Tue Jan 30 04:00:00 EST 2024</I>\n<!--beginarticle-->\n<PRE>{html.escape(body)}\n</PRE>\n<!--endarticle-->"
        "</BODY></HTML>"
    )


def pipermail_threads(*entries):
    """Each entry is the chain of page numbers from its root down, and a subject."""
    items = (
        f"<!--{len(chain) - 1} {''.join(f'01706605200.{number}-' for number in chain)} -->\n"
        f'<LI><A HREF="{chain[-1]:06}.html">{subject}\n</A>\n'
        for chain, subject in entries
    )
    return f"<HTML><BODY><UL>{''.join(items)}</UL></BODY></HTML>"


def hypermail_page(name, body, parent="", charset="UTF-8"):
    reply = f'<!-- inreplyto="{parent}" -->' if parent else ""
    return (
        f'<!-- sent="Tue, 30 Jan 2024 0{name}:00:00 +0000" -->\n<!-- isosent="20240130090000" -->\n'
        f'<!-- name="Asker" -->\n'
        f'<!-- subject="[site-users] Slow start" -->\n<!-- id="{name}_at_id.example.org" -->\n'
        f'<!-- charset="{charset}" -->\n{reply}<!-- body="start" -->\n{body}\n<!-- body="end" -->'
    ).encode(charset)
