# The login servers. They keep nothing, so any of them can answer any player.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway
spec:
  replicas: 2
  strategy:
    rollingUpdate: {maxUnavailable: 0, maxSurge: 1}
  selector:
    matchLabels: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: gateway}
    spec:
      terminationGracePeriodSeconds: 30
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: gateway}
      automountServiceAccountToken: false
      enableServiceLinks: false  # a Service with a name like "tessera" would pass for settings
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: gateway
          image: tessera
          args: [gateway]
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: PGPASSWORD
              valueFrom: {secretKeyRef: {name: tessera-database, key: password}}
          ports:
            - {name: login, containerPort: 7171}
            - {name: http, containerPort: 7180}
          # A new gateway gets players once it has reached the database. It keeps them through an outage, so that
          # they are told why they cannot log in.
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 10
            failureThreshold: 150
          readinessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          lifecycle:
            # The Service stops sending players meanwhile, and the logins under way end.
            preStop:
              sleep: {seconds: 10}
          resources:
            requests: {cpu: 250m, memory: 128Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: gateway
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local  # keeps the players' addresses, for bans and limits
  selector: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: gateway}
  ports:
    - {name: login, port: 7171, targetPort: login}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: gateway}
