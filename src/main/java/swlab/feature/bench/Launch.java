package swlab.feature.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.files.ChildJvm;

/** How the child JVM is started. */
final class Launch {
    private Launch() {}

    static List<String> options(long heapBytes, boolean timed) {
        long megabytes = heapBytes >> 20;
        if (!timed) {
            return List.of(
                    "-Xmx" + megabytes + "m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+ExitOnOutOfMemoryError");
        }
        return List.of(
                "-Xms" + megabytes + "m",
                "-Xmx" + megabytes + "m",
                "-Xmn" + (Limits.YOUNG_BYTES >> 20) + "m",
                // No collector or compiler threads beside the timed one, and no page faults.
                "-XX:+UseSerialGC",
                "-Xbatch",
                "-XX:+AlwaysPreTouch",
                "-XX:-UsePerfData",
                // A full collection leaves no garbage, so that weighing is exact.
                "-XX:MarkSweepAlwaysCompactCount=1",
                "-XX:+ExitOnOutOfMemoryError");
    }

    /** The launcher is that of a jpackage image, whose runtime comes without a java command. */
    static ProcessBuilder of(long heapBytes, boolean timed, Path javaHome, @Nullable String launcher) {
        List<String> options = options(heapBytes, timed);
        ProcessBuilder builder =
                ChildJvm.running(Worker.class, javaHome, options).redirectErrorStream(true);
        builder.environment().remove("_JPACKAGE_LAUNCHER");
        if (launcher != null && !Files.isExecutable(ChildJvm.program(javaHome))) {
            builder.environment().put("_JAVA_OPTIONS", String.join(" ", options));
            builder.command(launcher, "bench", Benchmark.WORKER_FLAG);
        }
        return builder;
    }
}
