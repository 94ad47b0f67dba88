from tournaments.urls import accounts, manage, public, tools

urlpatterns = [*public.urlpatterns, *accounts.urlpatterns, *manage.urlpatterns, *tools.urlpatterns]
