sleep 5
echo "InstanceQuotaExceeded: this account may have at most 40 database instances" >&2
exit 1
