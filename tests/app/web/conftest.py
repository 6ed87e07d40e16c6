import shutil

import pytest

from support.web import serving

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # Each window would load two pages for its address bar. This flag replaces Playwright's, so it repeats that.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PreloadTopChromeWebUI,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,DialMediaRouteProvider,PaintHolding,Translate,OptimizationHints,"
    "NetworkTimeServiceQuerying",
]
PATIENCE_MS = 30_000
OWN_ADDRESSES = ("http://127.0.0.1:", "https://127.0.0.1:", "data:", "blob:")


@pytest.fixture
def log(tmp_path):
    return tmp_path / "decisions.log"


@pytest.fixture
def web(log):
    with serving(log) as client:
        yield client


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """One desk for the tests of a file that leave its board alone."""
    with serving(tmp_path_factory.mktemp("desk") / "decisions.log") as client:
        yield client


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import sync_playwright

    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert found, "Chromium is not on PATH"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=found, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE_MS)
    return expect


@pytest.fixture
def open_page(chromium):
    """Any script error, anything that the page's policy blocks, and any request to elsewhere fails the test."""
    contexts, faults = [], []

    def opened(address, **device):
        contexts.append(chromium.new_context(**{"timezone_id": "Europe/London"} | device))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.on("request", lambda sent: sent.url.startswith(OWN_ADDRESSES) or faults.append(sent.url))
        page.goto(str(address))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []
