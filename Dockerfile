FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:24-bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates chromium-headless-shell fonts-liberation tini \
  && rm -rf /var/lib/apt/lists/*
RUN --mount=from=build,source=/tmp,target=/packed \
  npm install --global /packed/launchloom-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
# Docker's default profile does not let Chromium make its sandbox.
ENV HOST=0.0.0.0 LAUNCHLOOM_DATA_DIR=/data LAUNCHLOOM_CHROMIUM_SANDBOX=off
EXPOSE 3000
HEALTHCHECK --start-period=30s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["tini", "--", "launchloom"]
CMD ["start"]
