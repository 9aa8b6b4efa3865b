FROM python:3.11-slim
WORKDIR /source
COPY pyproject.toml requirements.lock README.md LICENSE ./
COPY engine engine
COPY service service
COPY workers workers
COPY webclient webclient
RUN pip install --no-cache-dir --constraint requirements.lock . && useradd --create-home eitheror
USER eitheror
WORKDIR /home/eitheror
CMD ["eitheror", "web", "--host", "0.0.0.0"]
