models:
  readers:
    - anthropic/MODEL
    - {name: openai/MODEL, api_base: "http://127.0.0.1:8080/v1", advisory: true, key_variable: LOCAL_KEY, pictures: false}
  concurrency: 8
