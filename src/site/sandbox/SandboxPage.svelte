<h1>Cluster Lab</h1>
