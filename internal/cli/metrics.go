package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/common/expfmt"

	"github.com/senet/senet/internal/base/badinput"
	"github.com/senet/senet/internal/base/files"
	"github.com/senet/senet/internal/base/usertext"
	"github.com/senet/senet/metrics"
)

type metricsFlags struct {
	MetricsAddr string `group:"Metrics:" placeholder:"HOST:PORT" help:"Serve Prometheus metrics at /metrics while running."`
	MetricsFile string `group:"Metrics:" placeholder:"FILE" help:"Write Prometheus metrics to a file at exit."`
}

// around serves the metrics during work and writes them afterwards, as asked.
func (f metricsFlags) around(ctx context.Context, work func() error) error {
	if f.MetricsAddr != "" {
		listener, err := Listen(ctx, f.MetricsAddr)
		if err != nil {
			return fmt.Errorf("--metrics-addr: %w", err)
		}
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", metrics.Handler())
		server := &http.Server{Handler: mux, ReadTimeout: time.Minute, WriteTimeout: time.Minute}
		go server.Serve(listener) //nolint:errcheck // a lost scrape must not stop the work
		defer server.Close()
	}
	if f.MetricsFile == "" {
		return work()
	}
	if err := (Writable{Formats: []string{"prom"}}).Check(f.MetricsFile); err != nil {
		return fmt.Errorf("--metrics-file: %w", err)
	}
	// Written first as well, so that a bad path is known before hours of work.
	if err := files.Write(f.MetricsFile, writeMetrics); err != nil {
		return fmt.Errorf("--metrics-file: %w", err)
	}
	return errors.Join(work(), files.Write(f.MetricsFile, writeMetrics))
}

func writeMetrics(w io.Writer) error {
	families, err := metrics.Gatherer().Gather()
	if err != nil {
		return err
	}
	for _, family := range families {
		if _, err := expfmt.MetricFamilyToText(w, family); err != nil {
			return err
		}
	}
	return nil
}

// Listen listens on a HOST:PORT that the user gave. A malformed one is bad input.
func Listen(ctx context.Context, address string) (net.Listener, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if malformed, ok := errors.AsType[*net.AddrError](err); ok {
		return nil, badinput.Errorf("%s is not HOST:PORT, as in 127.0.0.1:8080: %s", usertext.Quote(address), malformed.Err)
	}
	return listener, err
}
