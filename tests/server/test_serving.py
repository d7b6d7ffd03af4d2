"""Pages and addresses."""

from tests.server.devices import accepted


def test_the_language_comes_from_the_link_then_the_cookie_then_the_browser(client):
    client.headers["Accept-Language"] = "nn-NO,en;q=0.5"
    missing = client.get("/nowhere")
    assert missing.status_code == 404
    assert '<html lang="nb"' in missing.text
    assert '<html lang="en"' in client.get("/?lang=en").text
    assert '<html lang="en"' in client.get("/?lang=xx").text


def test_a_monitor_may_ask_for_the_headers_alone(http):
    answer = http.head("/healthz")
    assert (answer.status_code, answer.content) == (200, b"")


def test_addresses_are_listed_best_first_and_the_home_network_only_at_home(make_client):
    client = make_client(host="192.168.1.7", public_url="https://kort.example.org")
    assert accepted(client.get("http://hytte.test:8240/api/addresses")) == {
        "urls": ["https://kort.example.org", "http://hytte.test:8240", "http://192.168.1.7:8240"],
        "private": False,
    }
    afar = accepted(client.get("https://kort.example.org/api/addresses"))
    assert afar["urls"] == ["https://kort.example.org"]
    private = make_client(host="127.0.0.1").get("http://127.0.0.1:8240/api/addresses")
    assert accepted(private) == {"urls": [], "private": True}


def test_a_qr_code_is_a_plain_drawing(client):
    svg = accepted(client.post("/api/qr", json={"text": "http://192.168.1.7:8240/<script>"}))["svg"]
    assert svg.startswith('<svg xmlns="http://www.w3.org/2000/svg" viewBox')
    assert "script" not in svg
