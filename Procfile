# Server mode: see docs/deploying.md. The tests start these very lines.
web1: python manage.py web --port ${WEB1_PORT:-8001}
web2: python manage.py web --port ${WEB2_PORT:-8002}
worker1: celery -A refereedesk worker -n worker1@%h -P solo --without-gossip --without-mingle --without-heartbeat
worker2: celery -A refereedesk worker -n worker2@%h -P solo --without-gossip --without-mingle --without-heartbeat
fairness: celery -A refereedesk worker -n fairness@%h -Q fairness -P solo --without-gossip --without-mingle --without-heartbeat
beat: celery -A refereedesk beat
