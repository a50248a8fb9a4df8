"""Explain a failed Bedrock call in three lines: what happened, where, and what to do next."""

import os
from collections.abc import Iterator

from helpers.errors import CourseError, causes

SIGN_IN = "Run `aws login` or `aws sso login`, or set a new key, and then restart the kernel."
# What happened and the next step, after the words that identify it. The first entry that fits wins.
# Bedrock's own text is matched but never shown for these: it can quote a key, a token or an account id.
EXPLANATIONS: list[tuple[tuple[str, ...], str, str]] = [
    (
        ("ProfileNotFound",),
        "AWS_PROFILE is empty, or names a profile that is not in your AWS config.",
        "Pick a name from `aws configure list-profiles`, or unset AWS_PROFILE, and start JupyterLab again.",
    ),
    (
        ("NoCredentialsError", "PartialCredentialsError", "CredentialRetrievalError", "NoAuthTokenError"),
        "No complete AWS credentials were found.",
        "Run `aws login`, or start JupyterLab with AWS_PROFILE or AWS_BEARER_TOKEN_BEDROCK set.",
    ),
    (
        ("ExpiredToken", "TokenRetrievalError", "SSOToken", "LoginError", "LoginToken", "LoginRefresh", "has expired"),
        "Your AWS sign-in or key has expired, or the sign-in was never made.",
        SIGN_IN,
    ),
    (
        ("UnrecognizedClient", "InvalidSignature", "IncompleteSignature", "API Key", "HTTPClientError: An HTTP Client"),
        "AWS does not accept your credentials or API key.",
        SIGN_IN,
    ),
    (
        ("use case details",),
        "This account has not sent Anthropic's use-case form.",
        "Send it from the model's page in the Bedrock console, wait about 15 minutes, and run the cell again.",
    ),
    (
        ("on-demand throughput",),
        "This model needs an inference profile, and the id has no profile prefix.",
        "Put a prefix such as `global.` in front of COURSE_MODEL_ID.",
    ),
    (
        ("model identifier is invalid", "end of its life", "marked by provider as Legacy", "ResourceNotFound"),
        "Bedrock has no such model in this region, or has retired it.",
        "Set COURSE_MODEL_ID to an id from `aws bedrock list-inference-profiles`, and check COURSE_REGION.",
    ),
    (
        ("AccessDenied",),
        "Access to the model was denied.",
        "Ask your account's administrator for the IAM policy in docs/bedrock.md.",
    ),
    (
        ("Throttl", "ServiceQuotaExceeded", "ServiceUnavailable"),
        "Bedrock is throttling this account, or is too busy.",
        'Wait a minute and run the cell again, or carry on with get_model("stub"). A class shares one quota.',
    ),
    (
        ("Connect", "Timeout", "ProtocolError", "SSLError"),
        "There is no connection to Bedrock, or it did not answer in time.",
        'Check your network, your proxy and COURSE_REGION, or carry on with get_model("stub").',
    ),
    (
        ("InvalidRegionError",),
        "COURSE_REGION is not the name of a region.",
        "Set it to a name such as ap-northeast-1.",
    ),
]


class BedrockFailure(CourseError):
    def __init__(self, happened: str, place: str, next_step: str) -> None:
        super().__init__(f"Bedrock call failed. {happened}\n{place}\nNext: {next_step}")


def explain(error: BaseException, place: str) -> BedrockFailure:
    evidence = " ".join(f"{type(each).__name__}: {each}" for each in causes(error)).lower()
    for signs, happened, next_step in EXPLANATIONS:
        if any(sign.lower() in evidence for sign in signs):
            return BedrockFailure(happened, place, next_step)
    # Only a refused request is quoted, as its text is about the request and not about who sent it.
    quoted = (
        " ".join(str(error).split())
        if "validation" in evidence
        else getattr(error, "response", {}).get("Error", {}).get("Code", "")
    )
    for secret in _secrets():
        quoted = quoted.replace(secret, "[hidden]")
    happened = f"{type(error).__name__} {quoted[:300]}".strip()
    return BedrockFailure(happened, place, "Run the cell again. If it fails again, see docs/bedrock.md.")


def _secrets() -> Iterator[str]:
    for name, value in os.environ.items():
        if name.startswith("AWS_") and ("KEY" in name or "TOKEN" in name) and value.strip():
            yield value.strip()
