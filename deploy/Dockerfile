FROM python:3.11-slim
COPY requirements.txt /source/
RUN pip install --no-cache-dir -r /source/requirements.txt
COPY . /source
RUN pip install --no-cache-dir --no-deps /source && useradd --system arcade && install -d -o arcade /data
USER arcade
ENV ARCADE_DATA_DIR=/data NUMBA_CACHE_DIR=/data/numba
ENTRYPOINT ["arcade"]
