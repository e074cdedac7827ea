package monitor

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

func (m Monitor) collect(metrics chan<- prometheus.Metric) {
	report := func(kind prometheus.ValueType, name, help string, value float64, labels prometheus.Labels) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc("former_"+name, help, nil, labels), kind, value)
	}
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	status := m.Status()
	today := status.Today

	report(gauge, "build_info", "The running release.", 1, prometheus.Labels{"version": m.Version})
	report(gauge, "healthy", "1 if /healthz answers 200.", flag(len(m.problems(status)) == 0), nil)
	report(gauge, "today_moves", "The length of today's solution, or 0 until it is solved.", float64(len(today.Moves)), nil)
	report(gauge, "today_proven", "1 if today's solution is proven shortest.", flag(today.Date != 0 && today.Optimal()), nil)
	report(gauge, "today_confirmed", "1 if NRK has served today's stored board.", flag(today.Confirmed), nil)
	report(gauge, "formula_trusted", "0 if the last settled day had another seed than predicted.", flag(!status.Distrusted), nil)
	for destination, sent := range status.Posted {
		report(gauge, "today_posted_timestamp_seconds", "When today's post arrived, or 0.", seconds(sent), prometheus.Labels{"destination": destination})
	}
	// Any server can add a channel, so managed channels are counted and get no label each.
	for state, n := range map[string]int{"posted": status.Managed.Posted, "failing": status.Managed.Failing, "waiting": status.Managed.Waiting} {
		report(gauge, "managed_channels", "Channels set up with /former-setup, by the state of today's post.", float64(n), prometheus.Labels{"state": state})
	}
	for task, total := range status.Totals {
		report(counter, "tasks_total", "Tasks that have ended.", float64(total.Runs), prometheus.Labels{"task": task})
		report(counter, "task_failures_total", "Tasks that have failed.", float64(total.Failures), prometheus.Labels{"task": task})
	}
	backups := m.Backups()
	if backups.Newest.Path != "" {
		report(gauge, "backup_age_seconds", "How long ago the newest backup was made.", time.Since(backups.Newest.Made).Seconds(), nil)
	}
	report(gauge, "backup_failing", "1 if the latest try at a backup failed.", flag(backups.Err != nil), nil)
	if m.Bot != nil {
		report(gauge, "gateway_heartbeat_timestamp_seconds", "When Discord's gateway last answered, or 0.", seconds(m.Bot.LastHeartbeat()), nil)
	}
}

func flag(set bool) float64 {
	if set {
		return 1
	}
	return 0
}

func seconds(t time.Time) float64 { return float64(max(0, t.Unix())) }
