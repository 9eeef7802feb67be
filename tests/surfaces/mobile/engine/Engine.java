import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kotlin.coroutines.EmptyCoroutineContext;
import kotlinx.coroutines.BuildersKt;
import maestro.Driver;
import maestro.Maestro;
import maestro.TreeNode;
import maestro.ViewHierarchyKt;
import maestro.drivers.CdpWebDriver;
import maestro.js.GraalJsEngine;
import maestro.orchestra.MaestroCommand;
import maestro.orchestra.Orchestra;
import maestro.orchestra.util.Env;
import maestro.orchestra.yaml.YamlCommandReader;
import maestro.utils.ScreenshotUtils;

/** Maestro's parser, JavaScript, selectors and Chromium driver. It answers each line of JSON with one. */
public class Engine {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final ExecutorService WORKER = Executors.newSingleThreadExecutor();
  private static Maestro browser;
  private static Object windowSize;
  private static JsonNode request;

  public static void main(String[] arguments) throws Exception {
    var answers = new PrintStream(System.out, true, StandardCharsets.UTF_8);
    System.setOut(System.err);
    var requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = requests.readLine()) != null; ) {
      request = JSON.readTree(line);
      try {
        answers.println(JSON.writeValueAsString(Map.of("result", answerInTime())));
      } catch (Throwable error) {
        while (error instanceof ExecutionException || error instanceof InvocationTargetException) {
          error = error.getCause();
        }
        String kind = error.getClass().getName();
        answers.println(JSON.writeValueAsString(Map.of("kind", kind, "error", "" + error.getMessage())));
      }
    }
    if (browser != null) browser.close();
    System.exit(0);
  }

  private static Object answerInTime() throws Exception {
    var answer = WORKER.submit(Engine::answer);
    try {
      return answer.get(request.path("limit").asLong(120), TimeUnit.SECONDS);
    } catch (TimeoutException error) {
      answer.cancel(true);
      WORKER.submit(() -> null).get();
      throw new TimeoutException("Timed out");
    }
  }

  private static Object answer() throws Exception {
    switch (request.get("do").asText()) {
      case "parse":
        return commands().size();
      case "evaluate":
        var scripts = new GraalJsEngine();
        variables().forEach(scripts::putEnv);
        return Env.INSTANCE.evaluateScripts(request.get("text").asText(), scripts);
      case "read":
        var size = browser().getDriver().deviceInfo();
        TreeNode root = browser().getDriver().contentDescriptor(false);
        TreeNode shown = ViewHierarchyKt.filterOutOfBounds(root, size.getWidthGrid(), size.getHeightGrid());
        return shown == null ? root : shown;
      default:
        var commands = Env.INSTANCE.withEnv(commands(), variables());
        // The fifth parameter is how long a command looks for its element.
        var given = Map.<Integer, Object>of(0, browser(), 4, request.get("patience").asLong());
        var orchestra = (Orchestra) withDefaults(Orchestra.class, given);
        Orchestra.FlowResult result =
            BuildersKt.runBlocking(
                EmptyCoroutineContext.INSTANCE, (scope, next) -> orchestra.runFlow(commands, next));
        if (!result.getSuccess()) throw new IllegalStateException("The flow did not succeed");
        return commands.size();
    }
  }

  private static List<MaestroCommand> commands() throws Exception {
    Path file = Files.writeString(Path.of("flow.yaml").toAbsolutePath(), request.get("flow").asText());
    return YamlCommandReader.INSTANCE.readCommands(file);
  }

  private static Map<String, String> variables() {
    var variables = new HashMap<String, String>();
    request.path("env").fields().forEachRemaining(each -> variables.put(each.getKey(), each.getValue().asText()));
    return variables;
  }

  private static Maestro browser() {
    if (browser == null) {
      Driver driver = new CdpWebDriver(false, true, null);
      driver.open();
      Class<?>[] kinds = {Driver.class};
      Object relay = Proxy.newProxyInstance(kinds[0].getClassLoader(), kinds, (self, method, given) -> {
        try {
          return relay(driver, method, given);
        } catch (InvocationTargetException error) {
          throw error.getCause();
        }
      });
      browser = new Maestro((Driver) relay);
    }
    return browser;
  }

  /** Every call goes to Maestro's own driver, but for the two changes that a request may ask for. */
  private static Object relay(Driver driver, Method method, Object[] given) throws Exception {
    // Maestro asks for the window's size before each read, which takes twice as long as the read does.
    if (method.getName().equals("deviceInfo") && request.path("keep_size").asBoolean()) {
      return windowSize == null ? windowSize = driver.deviceInfo() : windowSize;
    }
    // The web driver drops the settle time-out. The phones' drivers hand it on to the same loop.
    if (method.getName().startsWith("waitForAppToSettle") && request.path("as_phone").asBoolean()) {
      for (Method loop : ScreenshotUtils.Companion.getClass().getMethods()) {
        if (loop.getName().startsWith("waitForAppToSettle") && loop.getParameterCount() == 3) {
          return loop.invoke(ScreenshotUtils.Companion, given[0], driver, given[2]);
        }
      }
    }
    return method.invoke(driver, given);
  }

  /** Calls a Kotlin constructor with only these parameters. Its last two say which were left out. */
  private static Object withDefaults(Class<?> type, Map<Integer, Object> given) throws Exception {
    Constructor<?> longest =
        Arrays.stream(type.getConstructors()).max((a, b) -> a.getParameterCount() - b.getParameterCount()).get();
    Class<?>[] kinds = longest.getParameterTypes();
    Object[] values = new Object[kinds.length];
    int leftOut = 0;
    for (int at = 0; at < kinds.length - 2; at++) {
      Object blank = kinds[at] == long.class ? (Object) 0L : kinds[at] == boolean.class ? (Object) false : null;
      values[at] = given.getOrDefault(at, blank);
      if (!given.containsKey(at)) leftOut |= 1 << at;
    }
    values[kinds.length - 2] = leftOut;
    return longest.newInstance(values);
  }
}
