// Package commands is what users can say to the bot, and what they read back. A front end,
// Discord or the local table, turns its input into a Request and shows the Reply.
package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"
	"unicode/utf8"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/delivery"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/dice"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/suggest"
	"scionbot/storage"
)

// Config is what a Service works with. Only Store is required.
type Config struct {
	Store *storage.Store
	// Dice, if nil, are fair and unpredictable.
	Dice dice.Source
	// Now, if nil, is the real clock.
	Now func() time.Time
	// Serves says which servers' timers and notices are this process's. If nil, all are.
	Serves func(chat.GuildID) bool
}

// Service answers requests. It is safe for concurrent use.
type Service struct {
	runner *runner.Runner
	sender *delivery.Sender
	store  *storage.Store
}

// New returns a Service on a store that is open.
func New(c Config) *Service {
	if c.Dice == nil {
		c.Dice = dice.NewRandom()
	}
	if c.Now == nil {
		c.Now = time.Now
	}
	if c.Serves == nil {
		c.Serves = func(chat.GuildID) bool { return true }
	}
	d := runner.New(runner.Config{Store: c.Store, Dice: c.Dice, Now: c.Now, Serves: c.Serves, Features: hooks()})
	return &Service{d, delivery.New(d, c.Store), c.Store}
}

// Handle answers a command, a button or a form. Whatever the reply says has happened is on disk.
// An ordinary message gets an empty reply if there is nothing to say.
// The reply is always fit to show; an error beside it is a fault for the operator's log.
func (s *Service) Handle(request chat.Request) (chat.Reply, error) {
	if request.Kind.IsEvent() {
		return s.hear(request)
	}
	return s.answer(request)
}

func (s *Service) answer(request chat.Request) (chat.Reply, error) {
	answer, err := s.run(request)
	if saysNothing(request, answer, err) {
		return chat.Reply{}, nil
	}
	if _, saved := errors.AsType[runner.Unscrubbed](err); err != nil && !saved {
		return refuse(err)
	}
	// A picture that cannot be drawn takes nothing from the text, which has the same facts.
	picture, drawErr := view.Picture(answer.Wheel)
	answer.Picture = picture
	return answer.Reply, errors.Join(err, drawErr)
}

func (s *Service) run(request chat.Request) (command.Response, error) {
	use, err := routes.route(request)
	if err == nil && use.Before != nil {
		_, err = s.runner.Read(request, func(call *runner.Call) (command.Response, error) {
			use.Before(&command.Call{Call: call})
			return command.Response{}, nil
		})
	}
	handle := func(call *runner.Call) (command.Response, error) {
		if err := use.Access.Check(call); err != nil {
			return command.Response{}, err
		}
		return use.Run(&command.Call{Call: call})
	}
	switch {
	case err != nil:
		return command.Response{}, err
	case use.Elsewhere != nil && use.Reads:
		return s.runner.ReadIn(*use.Elsewhere, request, handle)
	case use.Elsewhere != nil:
		return s.runner.WriteIn(*use.Elsewhere, request, handle)
	case use.Reads:
		return s.runner.Read(request, handle)
	}
	return s.runner.Write(request, handle)
}

// refuse is the reply for a request that changed nothing, and the fault if it was one.
func refuse(err error) (chat.Reply, error) {
	reply := chat.Reply{Private: true, Refused: true}
	if advice, ok := errors.AsType[runner.Advice](err); ok {
		reply.Message = advice.Message
		return reply, advice.Fault
	}
	refusal, refused := errors.AsType[refusal.Error](err)
	switch {
	case refused:
		err = nil
	case errors.Is(err, storage.ErrFull):
		refusal = "The bot's disk is full, so nothing was done and nothing was lost. " +
			"Tell whoever hosts the bot, and try again once there is room."
	default:
		refusal = "Something went wrong in the bot, so nothing was done. " +
			"Try again; if it goes on, tell whoever hosts the bot."
	}
	reply.Message = view.Refusal(refusal)
	return reply, err
}

// Limits on what Discord takes as autocomplete.
const mostChoices, longestChoice = 25, 100

// Complete suggests values for the option being typed. It never waits for a write.
func (s *Service) Complete(request chat.Request) (choices []string) {
	declared, known := routes.commands[request.Command]
	if !known {
		return nil
	}
	c := declared.Info()
	i := slices.IndexFunc(c.Options, func(o command.Option) bool { return o.Name == request.Focus })
	if i < 0 {
		return nil
	}
	option, typed := c.Options[i], request.Options[request.Focus]
	if option.Offers != nil {
		choices = names.Complete(typed, option.Offers())
	}
	// With no way to say why, a fault or a refusal is simply no suggestions.
	_, _ = s.runner.Read(request, func(call *runner.Call) (command.Response, error) {
		if option.Suggests != nil && c.Access.Check(call) == nil {
			choices = names.Complete(typed, option.Suggests(call.Campaign))
		}
		if option.Topic != "" && c.Access.Check(call) == nil {
			choices = suggest.Suggest(call.Campaign, option.Topic, typed, suggest.Hints{
				As: cmp.Or(
					request.Options["as"],
					request.Options["who"],
				),
				Pantheon: request.Options["pantheon"],
				Setting:  request.Options["setting"],
				Power:    cmp.Or(request.Options["power"], request.Options["name"]),
			})
		}
		return command.Response{}, nil
	})
	choices = slices.DeleteFunc(
		choices,
		func(choice string) bool { return utf8.RuneCountInString(choice) > longestChoice },
	)
	return choices[:min(len(choices), mostChoices)]
}

// Tick gives the reminders and resolves the rounds whose time has come. It is cheap when there are none.
func (s *Service) Tick() error { return s.runner.Tick() }

// Reconnected says that nobody could reach the bot since the last Tick. That time counts against no deadline.
func (s *Service) Reconnected() { s.runner.Reconnected() }

// Deliver sends the notices that are waiting: pings, speech and boards. It is cheap when there are none.
// Its error reports those that will be tried again, or that have been given up after many tries.
func (s *Service) Deliver(ctx context.Context, courier chat.Courier) error {
	return s.sender.Deliver(ctx, courier)
}

// ReadChat says whether ordinary messages will be passed to Handle, so that /help can tell.
func (s *Service) ReadChat(reads bool) { s.runner.ReadsChat.Store(reads) }
