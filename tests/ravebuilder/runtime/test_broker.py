from concurrent.futures import ThreadPoolExecutor

from kombu import Connection

from ravebuilder.runtime.broker import Transport


def test_each_message_reaches_exactly_one_of_several_consumers(tmp_path):
    def connect():
        return Connection(transport=Transport, transport_options={"path": tmp_path / "broker"})

    def drain(_):
        with connect() as connection:
            channel = connection.channel()
            messages = iter(lambda: channel.basic_get("numbers", no_ack=True), None)
            return [message.payload["n"] for message in messages]

    with connect() as connection:
        producer = connection.Producer()
        for number in range(200):
            producer.publish({"n": number}, routing_key="numbers")
    with ThreadPoolExecutor(4) as pool:
        received = [number for part in pool.map(drain, range(4)) for number in part]
    assert sorted(received + drain(None)) == list(range(200))
