"""Throttled checking of passwords, and one-time links for choosing a new one."""

import logging
import re
from typing import Any

from axes.backends import AxesStandaloneBackend
from django.conf import settings
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.cache import cache
from django.core.mail import send_mail
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

__all__ = ["ThrottledBackend", "account_for", "mail_reset_link", "reset_path", "user_of_reset"]

SECONDS_BETWEEN_MAILS = 300

logger = logging.getLogger(__name__)


class ThrottledBackend(ModelBackend, AxesStandaloneBackend):
    """Both in one, so that `login` need not be told which backend vouches for a new account."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> Any:
        if request is not None:
            AxesStandaloneBackend.authenticate(self, request, *args, **credentials)
        return super().authenticate(request, *args, **credentials)


def account_for(email: str) -> User | None:
    return User.objects.filter(username=email.strip().lower(), is_active=True).first()


def reset_path(user: User) -> str:
    return reverse("reset-password", args=[f"{user.pk}-{default_token_generator.make_token(user)}"])


def user_of_reset(token: str) -> User | None:
    if not (parts := re.fullmatch(r"([0-9]{1,9})-(.+)", token)):
        return None
    user = User.objects.filter(pk=parts[1], is_active=True).first()
    return user if default_token_generator.check_token(user, parts[2]) else None


def mail_reset_link(email: str) -> None:
    """Tells the caller nothing, so that nobody learns who has an account."""
    user = account_for(email)
    if user is None or not cache.add(key := f"reset-mail:{user.pk}", True, SECONDS_BETWEEN_MAILS):
        return
    # Never the request's Host header, which its sender chooses.
    link = settings.PUBLIC_URL + reset_path(user)
    body = render_to_string("accounts/password_mail.txt", {"link": link})
    try:
        send_mail(_("Choose a new password for Tabia"), body, None, [user.username])
    except OSError as error:
        cache.delete(key)
        logger.error("A password reset was not sent (%s): check TABIA_EMAIL_URL.", error)
