FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/tabia \
    && /opt/tabia/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --system tabia && install --directory --owner tabia /data
COPY --from=build /opt/tabia /opt/tabia
ENV PATH=/opt/tabia/bin:$PATH TABIA_DATA_DIR=/data
USER tabia
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["tabia", "serve", "--host", "0.0.0.0"]
