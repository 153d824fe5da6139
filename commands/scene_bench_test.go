//go:build unix

package commands_test

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/storage"
)

func (r *room) benchmark(b *testing.B, request func() chat.Request) {
	b.ReportAllocs()
	began := processorTime()
	defer func() { b.ReportMetric(float64(processorTime()-began)/float64(b.N), "cpu-ns/op") }()
	for b.Loop() {
		reply, err := r.service.Handle(request())
		if err != nil || reply.Refused {
			b.Fatal(err, reply.Body)
		}
		if reply.Shown != nil {
			reply.Shown("shown")
		}
	}
}

func (r *room) chatter() chat.Request {
	request := r.from("alice")
	request.Kind = chat.MessageRequest
	request.Post = chat.Written{
		ID: chat.MessageID(request.ID), At: r.now, Author: "alice", Text: strings.Repeat("Kara rows on. ", 30),
	}
	return request
}

// BenchmarkMessage compares an ordinary message, outside a scene and in one, with a roll in that scene.
func BenchmarkMessage(b *testing.B) {
	b.Run("outside", func(b *testing.B) {
		r := ferry(b)
		r.in("lounge", "main")
		request := r.chatter()
		_ = r.store.Close() // Any access is now a fault.
		r.benchmark(b, func() chat.Request { return request })
	})
	b.Run("kept", func(b *testing.B) {
		r := ferry(b)
		r.benchmark(b, r.chatter)
	})
	b.Run("roll", func(b *testing.B) {
		r := ferry(b)
		r.benchmark(b, func() chat.Request {
			request := r.from("alice")
			request.Kind, request.Command, request.Options["pool"] = chat.CommandRequest, "roll", "dex+melee"
			return request
		})
	})
}

// BenchmarkCatchUp is that of a player who has never posted: in one open scene, and once that has a summary.
func BenchmarkCatchUp(b *testing.B) {
	for _, size := range []int{5_000, 50_000} {
		r := ferry(b)
		r.send(r.chatter())
		r.repeatLastPost(size)
		catchUp := func(b *testing.B) { r.benchmark(b, func() chat.Request { return r.request("bob: /catchup") }) }
		b.Run(fmt.Sprint("open/", size), catchUp)
		r.do("gm: /scene end summary:They rowed a long way.")
		b.Run(fmt.Sprint("ended/", size), catchUp)
	}
}

// repeatLastPost copies the newest post and its entry straight into the file, until there are so many.
func (r *room) repeatLastPost(times int) {
	last := r.lastEntry()
	post, err := r.store.Fetch("main", storage.Key(records.ShelfKey(posts.Record.Key, 1)))
	change := storage.Change{Scope: "main"}
	for entry, err := range r.store.Log("main", last) {
		if err != nil {
			r.Fatal(err)
		}
		for id := 2; id <= times; id++ {
			value := bytes.ReplaceAll(entry.Value, []byte(`"post":1`), fmt.Append(nil, `"post":`, id))
			change.Rewrite = append(change.Rewrite, storage.LogEntry{Number: last + storage.Entry(id-1), Value: value})
			key := storage.Key(records.ShelfKey(posts.Record.Key, id))
			change.Shelve = append(change.Shelve, storage.Write{Key: key, Value: post})
		}
	}
	if err := errors.Join(err, r.store.Commit(change)); err != nil {
		r.Fatal(err)
	}
}
