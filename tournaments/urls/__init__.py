from tournaments.urls import accounts, manage, public

urlpatterns = [*public.urlpatterns, *accounts.urlpatterns, *manage.urlpatterns]
