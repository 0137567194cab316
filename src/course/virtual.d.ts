declare module 'virtual:course/*' {
  const course: import('./built-in').CourseModule;
  export default course;
}
