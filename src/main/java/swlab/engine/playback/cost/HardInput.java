package swlab.engine.playback.cost;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import swlab.engine.input.InputShape;
import swlab.engine.input.Token;
import swlab.engine.input.WindowSize;
import swlab.engine.lane.Algorithm;
import swlab.engine.playback.Playback;
import swlab.engine.scenario.Command;
import swlab.engine.scenario.Origin;
import swlab.engine.scenario.Scenario;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;

/** An input chosen to show what an algorithm costs. It keeps a scenario's settings and replaces its script. */
public sealed interface HardInput {
    /** Fixed, so that the same click gives the same counts everywhere. */
    long SEED = 1;

    String id();

    String title();

    /** Exactly {@code count} values, in a window that reaches this size if there are enough of them. */
    Scenario script(Scenario settings, int window, int count);

    /** The shapes, bursts, and the worst case for each of some algorithms. */
    static List<HardInput> all(List<Algorithm> targets) {
        List<HardInput> all = new ArrayList<>();
        Stream.of(
                        InputShape.ASCENDING,
                        InputShape.DESCENDING,
                        InputShape.SAWTOOTH,
                        InputShape.TIES,
                        InputShape.RANDOM,
                        InputShape.SPIKES)
                .map(Shaped::new)
                .forEach(all::add);
        all.add(new Bursts());
        targets.stream().map(Worst::new).forEach(all::add);
        return all;
    }

    /** For the playground: four windows' worth of values, in a window as large as the current one. */
    default Scenario forPlayground(Playback current) {
        Scenario settings = current.scenario();
        int window = settings.window() instanceof WindowSize.Count count
                ? count.values()
                : Math.max(4, current.operations().largestWindow());
        window = Math.min(window, 100_000);
        return script(settings, window, Math.max(16, 4 * window)).withTitle(title());
    }

    private static Scenario with(Scenario settings, WindowSize window, List<Command> commands) {
        return settings.withWindow(window)
                .withCommands(commands)
                .withBookmarks(Map.of())
                .withOrigin(Origin.NONE);
    }

    record Shaped(InputShape shape) implements HardInput {
        @Override
        public String id() {
            return shape.id();
        }

        @Override
        public String title() {
            return shape.title();
        }

        @Override
        public Scenario script(Scenario settings, int window, int count) {
            return with(settings, new WindowSize.Count(window), List.of(new Command.Generate(shape, count, SEED, 0)));
        }
    }

    /** The window fills, and from then on shrinks and grows in bursts of random length. */
    record Bursts() implements HardInput {
        @Override
        public String id() {
            return "bursts";
        }

        @Override
        public String title() {
            return Messages.of(HardInput.class).get("input.bursts");
        }

        @Override
        public Scenario script(Scenario settings, int window, int count) {
            Random random = new Random(SEED);
            List<Command> commands = new ArrayList<>();
            int size = 0;
            for (int pushed = 0; pushed < count; ) {
                int pushes = Math.min(count - pushed, pushed == 0 ? window : 1 + random.nextInt(window - size));
                int pops = 1 + random.nextInt(size + pushes);
                commands.add(new Command.Generate(InputShape.RANDOM, pushes, SEED + pushed, 0));
                commands.add(new Command.Pop(pops, 0));
                pushed += pushes;
                size += pushes - pops;
            }
            return with(settings, new WindowSize.Manual(), commands);
        }
    }

    record Worst(Algorithm target) implements HardInput {
        @Override
        public String id() {
            return "worst-" + target.id();
        }

        @Override
        public String title() {
            return Messages.of(HardInput.class).get("input.worst", target.title());
        }

        @Override
        public Scenario script(Scenario settings, int window, int count) {
            List<Token> tokens = DoubleStream.of(target.worstCase(settings.createAggregation(), window, count))
                    .mapToObj(number -> {
                        Cancellation.check();
                        return Token.of(settings.numbers().of(number));
                    })
                    .toList();
            return with(settings, new WindowSize.Count(window), List.of(new Command.Push(tokens, 0)));
        }
    }
}
