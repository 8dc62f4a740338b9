"""A tab in Firefox or WebKit, with the few verbs that their tests need. Each waits for its condition."""

import json

from selenium.common.exceptions import NoSuchFrameException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import trimato
from browser.harness.pages import PREFIX, TIMEOUT_MS

# WebDriver has no common way to read the console, so the page keeps its own list.
KEEP_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(`blocked: ${event.blockedURI}`));
  console.error = (...words) => errors.push(words.join(" "));
"""
# What a look at the page can meet while it is drawn anew or, in WebKit, while it is being left.
PASSING = StaleElementReferenceException, NoSuchFrameException


class Tab:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, TIMEOUT_MS / 1000, 0.02, PASSING)
        return wait.until(lambda _: condition(), what)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def one(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def text(self, selector="body"):
        return self.run("return arguments[0].innerText", self.one(selector)).replace("\xa0", " ")

    def click(self, target):
        """With the pointer, in the middle of an element, once it listens."""
        element = (
            self.one(f'{target}:not(:disabled, [aria-disabled="true"], [data-waiting])')
            if isinstance(target, str)
            else target
        )
        self.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        ActionChains(self.driver, duration=0).click(element).perform()

    def drag(self, held, target):
        chain = ActionChains(self.driver, duration=0).click_and_hold(held).move_by_offset(0, -30)
        chain.move_to_element(target).release().perform()

    def reload(self):
        """As a player does. WebDriver's own reload goes past the service worker in Firefox."""
        self.run("document.documentElement.dataset.left = ''; setTimeout(() => location.reload())")
        self.one("html:not([data-left])")

    def leave_by(self, button):
        """Presses a button that reloads the page, and waits for the new page."""
        self.run("document.documentElement.dataset.left = ''")
        self.click(button)
        self.one("html:not([data-left])")

    def wait_until_ready(self):
        self.run(KEEP_ERRORS)
        html = self.one('html[data-ready="true"], html[data-fault]:not([data-fault="stalled"])')
        assert html.get_dom_attribute("data-fault") is None, self.errors()
        self.run(KEEP_ERRORS)

    def errors(self):
        return self.run("return window.errors")

    def saved_match(self):
        envelope = self.run("return localStorage[arguments[0] + 'game:' + location.hash.slice(6)]", PREFIX)
        return trimato.load(json.loads(envelope)["record"])

    def colours(self, selector):
        """How many colours a canvas shows."""
        return self.run(
            """const [canvas] = arguments;
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return new Set(new Uint32Array(data.buffer)).size;""",
            self.one(selector),
        )


def solve_hexagon(tab):
    tab.click('.rack .hit[aria-label*="1-2-3"]')
    tab.click('.felt .hit[aria-label$="1, 2, 3"]')
    assert "hexagon +50" in tab.text(".solved")
    assert tab.colours(".felt canvas") > 20
