FROM python:3.13-slim AS build
WORKDIR /src
COPY requirements requirements
RUN pip install --no-cache-dir --require-hashes -r requirements/build.txt \
 && python -m venv --without-pip /opt/sedma \
 && pip --python /opt/sedma install --no-cache-dir --require-hashes -r requirements/run.txt
COPY . .
RUN python -m hatchling build --target wheel \
 && pip --python /opt/sedma install --no-cache-dir --no-deps dist/*.whl

FROM python:3.13-slim
COPY --from=build /opt/sedma /opt/sedma
ENV PATH=/opt/sedma/bin:$PATH SEDMA_HOST=0.0.0.0 PORT=8080 PYTHONUNBUFFERED=1
# A new volume takes its owner from the folder that it is mounted on.
RUN install -d -o 10001 -g 10001 -m 700 /backups
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['PORT'])); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["sedma", "serve"]
