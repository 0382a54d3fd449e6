title: Sample radar
url: https://radar.example
invented: true
