import 'redis-cluster-lab/embed';
