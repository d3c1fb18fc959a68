import socket
from contextlib import ExitStack

from companion.store.files import FILE_NAME, copy_database
from tests.support.phones import seat
from tests.support.servers import ProcessServer


def request(port, line, cookie="", more=""):
    connection = socket.create_connection(("127.0.0.1", port), timeout=20)
    head = f"{line} HTTP/1.1\r\nHost: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\nCookie: {cookie}\r\n"
    connection.sendall(f"{head}{more}\r\n".encode())
    return connection


def credentials(phone):
    cookie = "; ".join(f"{each['name']}={each['value']}" for each in phone.context.cookies())
    return phone.page.locator("body").get_attribute("data-taps").removesuffix("tap"), cookie


def test_many_open_streams_leave_threads_for_taps(table, server):
    ana, ben = table()
    base, cookie = credentials(ana)
    with ExitStack() as streams:
        for _ in range(20):
            stream = streams.enter_context(request(server.port, f"GET {base}stream", cookie))
            assert stream.recv(15) == b"HTTP/1.1 200 OK"
        ana.tap("Gold +100")
        ben.shows(Ana_Gold=400)


def test_a_tap_that_trickles_in_arrives(table, server):
    ana, ben = table()
    base, cookie = credentials(ana)
    body = b"do=adjust&player=1&counter=gold&by=100&seen=0&key=slow"
    more = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
    with request(server.port, f"POST {base}tap", cookie, more) as connection:
        for start in range(0, len(body), 6):
            connection.sendall(body[start : start + 6])
            ana.page.wait_for_timeout(400)
        ben.shows(Ana_Gold=400)


def test_quit_asks_first_while_a_table_is_in_use(phone, tmp_path):
    with ProcessServer(tmp_path) as server:
        host = phone().open(server.host_link)
        assert host.fit()["faults"] == []
        host.tap("New table", "Menu", "Home")
        host.press(host.page.get_by_text("Quit"))
        assert host.fit()["faults"] == []
        host.tap("Stop the app for every phone")
        host.sees("The app has stopped")
        assert server.process.wait(20) == 0


def test_after_a_restore_an_open_phone_shows_the_older_numbers(phone, tmp_path):
    with ProcessServer(tmp_path / "data") as server:
        ana, _ = seat([phone(), phone()], server.url, ["Ana", "Ben"])
        ana.tap("Start game")
        copy_database(tmp_path / "data" / FILE_NAME, tmp_path / "backup")
        ana.tap("Gold +500", "Gold +100")
        server.kill()
        for path in (tmp_path / "data").glob(f"{FILE_NAME}*"):
            path.unlink()
        (tmp_path / "backup").rename(tmp_path / "data" / FILE_NAME)
        server.start()
        ana.shows(Ana_Gold=300)
