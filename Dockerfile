FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY migrations migrations
COPY ordo_rules ordo_rules
RUN python -m venv /opt/ordo \
    && /opt/ordo/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim
# The fonts are for emoji and other scripts in the PDFs. Latin, Greek and Cyrillic come with typst.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends fonts-noto-color-emoji fonts-noto-core fonts-wqy-microhei tzdata \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --user-group --home-dir /data --no-create-home --shell /usr/sbin/nologin ordo \
    && install --directory --owner ordo --group ordo --mode 700 /data
COPY --from=build /opt/ordo /opt/ordo
# The default database is then /data/ordo/ordo.db.
ENV PATH=/opt/ordo/bin:$PATH XDG_DATA_HOME=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
ENTRYPOINT ["ordo"]
CMD ["run"]
