"""The editor's last step, as an author uses it."""

import trimato


def copied_link(host):
    return host.click("Publish").enter("In WordPress", "on").wait().click("Copy the link").copied[-1]


def published(host):
    return trimato.load(copied_link(host))
