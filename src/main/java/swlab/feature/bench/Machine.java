package swlab.feature.bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import swlab.engine.text.Messages;

/** Where a run took place. The clock figure is the cost of one reading, which every latency includes. The options are those of the JVM that took the times. */
public record Machine(
        String system,
        String processor,
        int cores,
        long memoryBytes,
        String jvm,
        double clockNanos,
        List<String> options) {
    private static final int READINGS = 20_000;

    static Machine here(List<String> options) {
        return new Machine(
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                processorName(),
                Runtime.getRuntime().availableProcessors(),
                memory(),
                System.getProperty("java.vm.name") + " " + System.getProperty("java.version"),
                IntStream.range(0, 10).mapToDouble(i -> clockCost()).min().orElseThrow(),
                options);
    }

    /** Physical memory, or a container's limit. */
    static long memory() {
        return ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    }

    public String describe() {
        String name = processor.isEmpty() ? system : processor + ", " + system;
        return Messages.of(Machine.class).get("host", name, cores, Units.bytes((double) memoryBytes), jvm);
    }

    private static String processorName() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .map(line -> line.substring(line.indexOf(':') + 1).strip())
                    .findFirst()
                    .orElse("");
        } catch (IOException | UncheckedIOException notLinux) {
            return Objects.requireNonNullElse(System.getenv("PROCESSOR_IDENTIFIER"), "");
        }
    }

    private static double clockCost() {
        long start = System.nanoTime();
        long last = start;
        for (int i = 0; i < READINGS; i++) {
            last = System.nanoTime();
        }
        return (last - start) / (double) READINGS;
    }
}
