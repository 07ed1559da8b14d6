"""A stand-in for Anthropic's and OpenAI's servers, on loopback, that the real SDKs talk to."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "operator-key-31415"
INPUT_TOKENS, OUTPUT_TOKENS = 1000, 100


def answer(move="M1", reason="It looks best.", say=""):
    return json.dumps({"reason": reason, "move": move, "say": say})


def text(content, truncated=False, **usage):
    return lambda exchange: exchange.complete(content, truncated, usage)


def error(status, anthropic, openai=None, **headers):
    """Its message quotes the key and the address, as real ones can."""

    def send(exchange):
        message = f"Bad request with {KEY} to {exchange.headers['Host']}"
        if exchange.is_anthropic:
            kind = "rate_limit_error" if status == 429 else "api_error"
            details = {"error_code": anthropic}
            body = {"type": "error", "error": {"type": kind, "message": message, "details": details}}
        else:
            body = {"error": {"message": message, "type": openai, "code": openai}}
        exchange.send(status, json.dumps(body), {k.replace("_", "-"): v for k, v in headers.items()})

    return send


RATE_LIMITED = error(429, "rate_limited", "rate_limit_exceeded", retry_after="0")
OUT_OF_CREDIT = error(429, "enforced_spend_limit_reached", "insufficient_quota")
OVERLOADED = error(529, "overloaded", "server_error", retry_after="0")
BAD_KEY = error(401, "bad_key", "invalid_api_key")


def body(status, content, **headers):
    """Exactly this JSON, for a shape that a provider documents."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda exchange: exchange.send(status, json.dumps(content), headers)


def web_page(exchange):
    exchange.send(200, "<html>Welcome</html>", {"Content-Type": "text/html"})


def hang(exchange):
    exchange.server.closing.wait()


def trickle(exchange):
    """A byte now and then, which no timeout between reads would ever end."""
    exchange.send_response(200)
    exchange.end_headers()
    while not exchange.server.closing.wait(0.05):
        exchange.wfile.write(b" ")


def held(gate, reply=None):
    def send(exchange):
        gate.wait(60)
        (reply or text(answer()))(exchange)

    return send


class _Exchange(BaseHTTPRequestHandler):
    def do_POST(self):
        self.is_anthropic = self.path == "/v1/messages"
        assert self.is_anthropic or self.path == "/v1/chat/completions"
        self.body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.position = self.body["messages"][-1]["content"]
        with self.server.arrival:
            self.server.calls.append(self)
            reply = self.server.script.popleft() if self.server.script else self.server.usual
            self.server.arrival.notify_all()
        (text(reply) if isinstance(reply, str) else reply)(self)

    def send(self, status, content, headers=None):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **(headers or {})}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content.encode())))
        self.end_headers()
        self.wfile.write(content.encode())

    def complete(self, content, truncated, usage):
        if self.is_anthropic:
            reply = {
                "type": "message",
                "role": "assistant",
                "content": [
                    {"type": "thinking", "thinking": answer("M2")},
                    {"type": "text", "text": content},
                ],
                "stop_reason": "max_tokens" if truncated else "end_turn",
                "usage": {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS, **usage},
            }
        else:
            message = {"role": "assistant", "content": content}
            reply = {
                "object": "chat.completion",
                "choices": [
                    {"index": 0, "message": message, "finish_reason": "length" if truncated else "stop"}
                ],
                "usage": {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, **usage},
            }
        self.send(200, json.dumps({"id": "reply", "model": self.body["model"], **reply}))

    def log_message(self, *_):
        pass


class MockProvider(ThreadingHTTPServer):
    """Gives the replies in `script`, and after those `usual`."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Exchange)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls, self.script, self.usual = [], deque(), answer()
        self.arrival, self.closing = threading.Condition(), threading.Event()
        threading.Thread(target=self.serve_forever, args=[0.005], daemon=True).start()

    def handle_error(self, *_):
        """A caller that has run out of time hangs up."""

    def wait_for_calls(self, count):
        with self.arrival:
            assert self.arrival.wait_for(lambda: len(self.calls) >= count, 60)

    def close(self):
        self.closing.set()
        self.shutdown()
        self.server_close()

    @property
    def environment(self):
        """Two paid models, whose usual call costs $0.0015, and a free one."""
        return {
            "ARCADE_MODELS": "anthropic/claude-haiku-4-5 name=Claude efforts=low+high tokens=4096,"
            "openai/gpt-test name=GPT price=1/5 efforts=low+high, local/org/tiny:1b name=Tiny",
            "ARCADE_ANTHROPIC_URL": self.url,
            "ARCADE_ANTHROPIC_KEY": KEY,
            "ARCADE_OPENAI_URL": f"{self.url}/v1",
            "ARCADE_OPENAI_KEY": KEY,
            "ARCADE_LOCAL_URL": f"{self.url}/v1",
            "ARCADE_MODEL_HOURLY_USD": "50",
            "ARCADE_MODEL_DAILY_USD": "50",
            "ARCADE_MODEL_TOTAL_USD": "50",
        }
