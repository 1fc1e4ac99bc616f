package swlab.feature.bench;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import swlab.feature.files.OptionVariables;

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
        // The user's own JVM options would change the measurement, or clash with ours.
        ProcessBuilder builder = OptionVariables.hiddenFrom(new ProcessBuilder().redirectErrorStream(true));
        builder.environment().remove("_JPACKAGE_LAUNCHER");
        Path java = javaHome.resolve("bin").resolve(File.separatorChar == '\\' ? "java.exe" : "java");
        if (launcher != null && !Files.isExecutable(java)) {
            builder.environment().put("_JAVA_OPTIONS", String.join(" ", options(heapBytes, timed)));
            return builder.command(launcher, "bench", Benchmark.WORKER_FLAG);
        }
        List<String> command = new ArrayList<>(List.of(java.toString()));
        command.addAll(options(heapBytes, timed));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Worker.class.getName()));
        return builder.command(command);
    }
}
