import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


# A module's scope, since Playwright's event loop would trouble other tests while it runs.
@pytest.fixture(scope="module")
def browser():
    program = os.environ.get("MLELAB_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), "")
    if not program:
        pytest.skip("no Chromium: put it on PATH or name it in MLELAB_CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="module")
def site_url(built):
    """The site is served from a subfolder, as on most hosts."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=built)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/html/"
        server.shutdown()


@pytest.fixture
def phone(browser, site_url):
    """A page 375 px wide. The test fails on any console error or outside request."""
    page = browser.new_page(viewport={"width": 375, "height": 740}, reduced_motion="reduce")
    faults = []

    def refuse(route):
        faults.append(f"outside request: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(site_url), refuse)
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda m: m.type == "error" and faults.append(f"{m.text} {m.location}"))
    yield page
    page.close()
    assert faults == []
