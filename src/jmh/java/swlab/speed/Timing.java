package swlab.speed;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** The cost of one element in a fresh JVM. The fastest iteration counts, because noise only ever adds time. */
record Timing(double nanos, double bytes) {
    static Timing of(Task task, Contender contender, boolean adversarial, int window, int forks)
            throws RunnerException {
        ChainedOptionsBuilder options = options(Pass.class)
                .forks(forks)
                .param("task", task.name())
                .param("contender", contender.name())
                .param("adversarial", String.valueOf(adversarial))
                .param("window", String.valueOf(window));
        return run(options, contender.results(task, adversarial, window));
    }

    private static double least(RunResult result, String counter) {
        return result.getSecondaryResults().get(counter).getStatistics().getMin();
    }

    private static ChainedOptionsBuilder options(Class<?> benchmark) {
        return new OptionsBuilder()
                .include(benchmark.getName())
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgs(
                        "-Xms1g",
                        "-Xmx1g",
                        "-Xmn32m",
                        "-XX:+UseSerialGC",
                        "-Xbatch",
                        "-Dslf4j.internal.verbosity=ERROR")
                .warmupIterations(1)
                .warmupTime(TimeValue.milliseconds(500))
                .measurementIterations(20)
                .measurementTime(TimeValue.milliseconds(15))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    private static Timing run(ChainedOptionsBuilder options, int elements) throws RunnerException {
        RunResult result = new Runner(options.build()).runSingle();
        return new Timing(
                result.getPrimaryResult().getStatistics().getMin() / elements,
                least(result, "gc.alloc.rate.norm") / elements);
    }
}
