from django.contrib.auth.views import LogoutView
from django.urls import include, path

from tournaments.views import accounts, club_settings, joining

_settings = [
    path("", club_settings.club_settings, name="club-settings"),
    path("invitations/", club_settings.invite, name="invite"),
    path("invitations/<int:invitation_id>/revoke/", club_settings.revoke, name="revoke-invitation"),
    path("organisers/<int:membership_id>/remove/", club_settings.remove, name="remove-organiser"),
]

urlpatterns = [
    path("join/<slug:token>/", joining.join, name="join"),
    path("accounts/sign-up/", joining.sign_up, name="sign-up"),
    path("accounts/sign-in/", accounts.SignIn.as_view(), name="sign-in"),
    path("accounts/sign-out/", LogoutView.as_view(), name="sign-out"),
    path("accounts/password/", accounts.ChangePassword.as_view(), name="password"),
    path("accounts/forgotten/", accounts.forgotten_password, name="forgotten-password"),
    path("reset/<slug:token>/", accounts.reset_password, name="reset-password"),
    path("manage/", accounts.manage, name="manage"),
    path("manage/new-club/", accounts.new_club, name="new-club"),
    path("manage/c/<slug:slug>/settings/", include(_settings)),
]
