from tournaments.urls import accounts, hall, manage, paper, private, public, screens, tools

# The busiest come first, as addresses are tried in order.
urlpatterns = [
    pattern
    for module in (public, screens, private, hall, paper, accounts, manage, tools)
    for pattern in module.urlpatterns
]
