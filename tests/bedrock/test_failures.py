"""Building the model, and what a learner reads when a call fails."""

import json
import socket
import ssl
import time
from datetime import UTC, datetime, timedelta
from hashlib import sha1, sha256

import pytest
import trustme

from helpers import bedrock, get_model
from helpers.errors import CourseError
from tests.bedrock import manners
from tests.bedrock.endpoint import Refusal, endpoint
from tests.notebooks import run, texts

PLACE = "Model: global.anthropic.claude-sonnet-5 on Amazon Bedrock, region ap-northeast-1."
KEYS = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
SSO = """[profile class]
sso_session = school
sso_account_id = 111122223333
sso_role_name = Learner
[sso-session school]
sso_start_url = https://sso.invalid/start
sso_region = ap-northeast-1
"""


@pytest.fixture
def server(monkeypatch, tmp_path):
    with endpoint() as server:
        for name, value in (server.env | {"HOME": str(tmp_path), "USERPROFILE": str(tmp_path)}).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(bedrock, "_models", {})
        yield server


@pytest.fixture
def profile(server, monkeypatch, tmp_path):
    """Sign in by a profile named `class` with this config, and by nothing else."""

    def use(config):
        (tmp_path / "config").write_text(config)
        monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
        monkeypatch.setenv("AWS_PROFILE", "class")
        for key in KEYS:
            monkeypatch.delenv(key)

    return use


def refuse(*refusal):
    def answer(request):
        raise Refusal(*refusal)

    return answer


def explained(happened, next_step):
    started = time.monotonic()
    with pytest.raises(CourseError) as error:
        get_model()
    first, second, third = error.value._render_traceback_()
    assert time.monotonic() - started < 20
    assert happened in first and second == PLACE and next_step in third
    assert "local-secret-key" not in str(error.value) and "AKIALOCALONLY" not in str(error.value)


def test_one_tiny_call_and_then_a_modest_request(server, monkeypatch):
    monkeypatch.setenv("AWS_DEFAULT_REGION", "us-west-2")
    model = get_model()
    assert get_model("bedrock") is model and repr(model) == f"{PLACE} Every call costs money."
    (call,) = server.calls
    assert call["path"] == "/model/global.anthropic.claude-sonnet-5/converse-stream"
    assert call["request"]["inferenceConfig"] == {"maxTokens": 16}
    assert "/ap-northeast-1/bedrock/" in call["headers"]["Authorization"]
    assert model.get_config()["max_tokens"] == 4096


def test_the_model_id_and_the_region_can_be_set(server, monkeypatch):
    monkeypatch.setenv("COURSE_MODEL_ID", " us.example.model ")
    monkeypatch.setenv("COURSE_REGION", "us-east-1")
    assert "us.example.model on Amazon Bedrock, region us-east-1" in repr(get_model())
    assert "/us-east-1/bedrock/" in server.calls[0]["headers"]["Authorization"]


def test_signs_with_a_profile(server, profile):
    profile("[profile class]\naws_access_key_id = AKIAPROFILE\naws_secret_access_key = x\nregion = eu-west-1\n")
    get_model()
    assert "AKIAPROFILE" in server.calls[0]["headers"]["Authorization"]


def test_signs_with_an_api_key(server, monkeypatch, tmp_path):
    """botocore sends a key only over HTTPS."""
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    for key in KEYS:
        monkeypatch.delenv(key)
    monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "ca.pem"))
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "a-bedrock-key")
    with endpoint(tls=tls) as secure:
        monkeypatch.setenv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", secure.url)
        get_model()
    assert secure.calls[0]["headers"]["Authorization"] == "Bearer a-bedrock-key"


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).strftime("%Y-%m-%dT%H:%M:%SZ")


def sso_token(monkeypatch, tmp_path, hours):
    monkeypatch.setattr("botocore.tokens.SSOTokenProvider._SSO_TOKEN_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr("botocore.credentials.SSOProvider._SSO_TOKEN_CACHE_DIR", str(tmp_path))
    token = {"accessToken": "sso-secret", "expiresAt": in_hours(hours)}
    (tmp_path / f"{sha1(b'school').hexdigest()}.json").write_text(json.dumps(token))


def test_signs_with_sso(server, profile, monkeypatch, tmp_path):
    profile(SSO)
    sso_token(monkeypatch, tmp_path, hours=8)
    get_model()
    assert "ASIASSO" in server.calls[0]["headers"]["Authorization"]


def test_signs_with_aws_login(server, profile, monkeypatch, tmp_path):
    session = "arn:aws:iam::111122223333:user/learner"
    profile(f"[profile class]\nlogin_session = {session}\n")
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(tmp_path))
    keys = {"accessKeyId": "ASIALOGIN", "secretAccessKey": "x", "sessionToken": "x", "accountId": "111122223333"}
    token = {"accessToken": keys | {"expiresAt": in_hours(8)}, "refreshToken": "x", "dpopKey": "x", "clientId": "x"}
    (tmp_path / f"{sha256(session.encode()).hexdigest()}.json").write_text(json.dumps(token))
    get_model()
    assert "ASIALOGIN" in server.calls[0]["headers"]["Authorization"]


@pytest.mark.parametrize(
    ("refusal", "happened", "next_step"),
    [
        (
            (403, "ExpiredTokenException", "The security token included in the request is expired"),
            "expired",
            "aws login",
        ),
        ((403, "UnrecognizedClientException", "The token local-secret-key is invalid"), "does not accept", "aws login"),
        ((403, "AccessDeniedException", "AKIALOCALONLY is not authorized"), "denied", "IAM policy"),
        ((404, "ResourceNotFoundException", "Model use case details have not been submitted"), "form", "console"),
        ((400, "ValidationException", "The provided model identifier is invalid."), "no such model", "COURSE_MODEL_ID"),
        (
            (404, "ResourceNotFoundException", "This model has reached the end of its life."),
            "retired",
            "COURSE_MODEL_ID",
        ),
        ((400, "ValidationException", "Invocation with on-demand throughput isn’t supported"), "prefix", "global."),
        ((429, "ThrottlingException", "Too many requests"), "throttling", "Wait"),
        ((200, "throttlingException", "Too many tokens"), "throttling", "Wait"),
        ((400, "ValidationException", "Something new about local-secret-key"), "Something new about [hidden]", "again"),
    ],
)
def test_a_refusal(server, refusal, happened, next_step):
    server.answer = refuse(*refusal)
    explained(happened, next_step)


@pytest.mark.parametrize("missing", [KEYS, KEYS[1:]])
def test_no_credentials(server, monkeypatch, missing):
    for key in missing:
        monkeypatch.delenv(key)
    explained("credentials", "aws login")


@pytest.mark.parametrize("name", ["nope", ""])
def test_an_unknown_or_empty_profile(server, monkeypatch, name):
    monkeypatch.setenv("AWS_PROFILE", name)
    explained("AWS_PROFILE", "list-profiles")


def test_an_empty_api_key(server, monkeypatch):
    monkeypatch.setenv("AWS_BEARER_TOKEN_BEDROCK", "")
    explained("empty", "Unset")


def test_an_expired_sso_sign_in(server, profile, monkeypatch, tmp_path):
    profile(SSO)
    sso_token(monkeypatch, tmp_path, hours=-1)
    explained("expired", "aws sso login")


@pytest.mark.parametrize("listens", [False, True], ids=["refused", "never answers"])
def test_no_connection(server, monkeypatch, listens):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        if listens:
            ours.listen()
        monkeypatch.setenv("AWS_ENDPOINT_URL_BEDROCK_RUNTIME", f"http://127.0.0.1:{ours.getsockname()[1]}")
        explained("no connection", "network")


SET_UP = """
import logging; logging.getLogger("strands").addHandler(logging.NullHandler())
from strands import Agent
from strands.multiagent import Swarm
from helpers import compare, get_model, shop
def agent(**options): return Agent(model=get_model(), tools=[shop.track_order], callback_handler=None, **options)
_ = get_model()
"""


class TestInTheMiddleOfALesson:
    def shown(self, answer, source):
        """The preflight passes, and `answer` takes over from then on."""
        with endpoint(lambda request: (answer if len(server.calls) > 1 else manners.plain)(request)) as server:
            return texts(run([SET_UP, source], env=server.env, allow_errors=True)[1]), server

    def test_a_failure_after_a_tool_call_is_still_three_lines(self):
        def answer(request):
            return (manners.plain if len(request["messages"]) == 1 else refuse(403, "AccessDeniedException", ""))(
                request
            )

        (error,), _ = self.shown(answer, "agent()('Track ORD-5521')")
        assert len(error.splitlines()) == 3 and "denied" in error

    @pytest.mark.parametrize(
        ("then", "start"), [("compare('Status', 1, 2, slide=16)", "! Not compared"), ("", "Bedrock")]
    )
    def test_a_failure_that_a_swarm_swallows_is_shown_and_is_no_difference(self, then, start):
        source = f"result = Swarm([agent(name='a')])('Hi')\n{then}"
        (text,), _ = self.shown(refuse(403, "AccessDeniedException", ""), source)
        assert text.startswith(start) and "denied" in text

    def test_throttling_is_announced_and_given_up_on(self):
        started = time.monotonic()
        (*notices, error), _ = self.shown(refuse(429, "ThrottlingException", "Slow down"), "agent()('Hi')")
        assert len(notices) == 2 and all("Trying again" in notice for notice in notices)
        assert "throttling" in error and time.monotonic() - started < 30

    def test_a_loop_without_a_limit_is_stopped(self):
        (error,), server = self.shown(lambda _: [manners.use("track_order", {"order_id": "x"})], "agent()('Go')")
        assert "limit of 60" in error and len(server.calls) == 61
