mod layout;
mod lesson;
mod live;
mod motion;
mod practice;
mod presenting;
