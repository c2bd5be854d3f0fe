# Each pod is a world of its own, named as the pod is, with its store on its own volume. Each needs a Service
# like those at the end, and a name in DNS that leads there.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: world
spec:
  replicas: 2
  serviceName: worlds
  podManagementPolicy: Parallel  # no world waits for another
  persistentVolumeClaimRetentionPolicy: {whenDeleted: Retain, whenScaled: Retain}
  selector:
    matchLabels: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: world}
  template:
    metadata:
      labels: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: world}
    spec:
      # SIGTERM logs the players out and saves the rest, which may take store.stop_timeout.
      terminationGracePeriodSeconds: 60
      automountServiceAccountToken: false
      enableServiceLinks: false  # a Service with a name like "tessera" would pass for settings
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch  # or each start would widen the store's mode
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: world
          image: tessera
          args: [serve]
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: TESSERA_WORLDS_NAME
              valueFrom: {fieldRef: {fieldPath: metadata.name}}
            - name: TESSERA_NET_PUBLIC_ADDRESS
              value: $(TESSERA_WORLDS_NAME).example.org
            - name: TESSERA_SERVER_STORE
              value: /var/lib/tessera/world.db
            - name: PGPASSWORD
              valueFrom: {secretKeyRef: {name: tessera-database, key: password}}
          ports:
            - {name: game, containerPort: 7172}
            - {name: old-game, containerPort: 7173}
            - {name: native, containerPort: 7179}
            - {name: http, containerPort: 7180}
          # The port opens once the map is loaded.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          resources:
            requests: {cpu: "1", memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: state, mountPath: /var/lib/tessera}
            - {name: tmp, mountPath: /tmp}
      volumes:
        - {name: tmp, emptyDir: {}}
  volumeClaimTemplates:
    # SQLite needs a disk of its own: not NFS.
    - metadata:
        name: state
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: worlds
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: tessera, app.kubernetes.io/component: world}
  ports:
    - {name: http, port: 7180, targetPort: http}
---
apiVersion: v1
kind: Service
metadata:
  name: world-0
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local  # keeps the players' addresses, for bans and limits
  selector: {statefulset.kubernetes.io/pod-name: world-0}
  ports:
    - {name: game, port: 7172, targetPort: game}
    - {name: old-game, port: 7173, targetPort: old-game}
    - {name: native, port: 7179, targetPort: native}
    - {name: http, port: 7180, targetPort: http}
---
apiVersion: v1
kind: Service
metadata:
  name: world-1
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local  # keeps the players' addresses, for bans and limits
  selector: {statefulset.kubernetes.io/pod-name: world-1}
  ports:
    - {name: game, port: 7172, targetPort: game}
    - {name: old-game, port: 7173, targetPort: old-game}
    - {name: native, port: 7179, targetPort: native}
    - {name: http, port: 7180, targetPort: http}
