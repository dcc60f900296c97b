@echo off
rem Runs Hardplus on Windows, with the options that bin/hardplus explains. In a checkout, run "mvn -Dquick package" first.
setlocal
set "jar=%~dp0..\lib\hardplus.jar"
if not exist "%jar%" set "jar=%~dp0..\proofs\target\hardplus.jar"
if not exist "%jar%" (
  echo hardplus: cannot find hardplus.jar; build it with "mvn -Dquick package" 1>&2
  exit /b 3
)
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "compiler=-XX:TieredStopAtLevel=1"
for %%c in (sweep logz distance eval) do if "%~1"=="%%c" set "compiler="
:arguments
if "%~1"=="--exhaustive" set "compiler="
if not "%~1"=="" shift /1 & goto arguments
"%java%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:-UsePerfData -Xmx700m -Dfile.encoding=UTF-8 -Djdk.console=java.base %compiler% %HARDPLUS_JAVA_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%
