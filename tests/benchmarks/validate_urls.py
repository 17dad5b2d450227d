from django.urls import path
from rest_framework.permissions import AllowAny
from rest_framework.response import Response
from rest_framework.views import APIView

from ravebuilder import urls


class Nothing(APIView):
    permission_classes = [AllowAny]

    def post(self, request):
        return Response({})


urlpatterns = [path("api/v1/nothing/", Nothing.as_view()), *urls.urlpatterns]
