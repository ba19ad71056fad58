import subprocess
import sys
import zipfile
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser import driver


def test_a_wheel_opens_the_sample_outside_the_checkout_and_keeps_to_itself(
    page, tmp_path, monkeypatch
):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=driver.ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site := tmp_path / "site")
    monkeypatch.chdir(tmp_path)
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))

    with driver.dashboard(tmp_path / "home", PYTHONPATH=str(site)) as url:
        driver.visit(page, f"{url}/cluster")
        expect(page.locator(".m-fiction")).to_contain_text("no authority")
        expect(page.get_by_role("dialog")).to_have_count(0)
        driver.navigate(page, "Map")
        expect(page.locator(".m-map .annotation").first).to_be_visible()
        server = driver.server_process()
        assert str(site / "mosta_core" / "_app" / "app.py") in server.cmdline()
        listening = {each.laddr.ip for each in server.net_connections() if each.status == "LISTEN"}

    assert listening == {"127.0.0.1"}
    assert hosts - {None} == {"127.0.0.1"}
